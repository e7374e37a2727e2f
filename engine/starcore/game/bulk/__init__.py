"""Doing many purchases, sales or uses in one command, with the result of doing them one by one."""
