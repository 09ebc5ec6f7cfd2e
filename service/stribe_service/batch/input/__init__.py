"""Each container here splits a file into records, and knows no game. `detect` picks one."""
