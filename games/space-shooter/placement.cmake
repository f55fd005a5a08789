# The boards whose images keep this game's TH_FAST functions in internal RAM.
set(fast_on stick-s3)
# No frame of play runs much of these, so firmware builds them small.
set(cold_files draw_shop.c save.c shop.c showcase.c surround.c title.c)
