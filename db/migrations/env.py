"""Alembic's entry point. `db.database` hands it the connection."""

from alembic import context

from db.tables import Journal

context.configure(context.config.attributes["connection"], target_metadata=Journal.metadata, render_as_batch=True)
context.run_migrations()
