"""Mark imported posts as posts, which is how /privacy finds an author who has no seat."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(
        """
        UPDATE journal SET action = 'Overhear' WHERE action = 'Import' AND EXISTS (
            SELECT 1 FROM message
            WHERE message.campaign_id = journal.campaign_id AND message.version = journal.version
            AND message.post LIKE '%"speaker"\\:"%'
        )
        """
    )
