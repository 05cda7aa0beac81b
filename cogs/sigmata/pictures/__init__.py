"""The pictures on boards, drawn like the face of a 1986 radio set."""
