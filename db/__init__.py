"""Storage. It knows no game: states and posts are opaque JSON.

A statement that most actions run is built once, with `bindparam`, so that it is compiled once and so that actions
which commit together can share it. A read that runs less often is built where it is used.
"""
