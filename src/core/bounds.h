/* Every limit on input, in one place. docs/limits.md states them for users. */
#pragma once

#define WAYLAY_MAX_SIDE 4096
#define WAYLAY_MAX_IMAGE_SIDE 8192
#define WAYLAY_MAX_FILE_MIB 256
#define WAYLAY_MAX_GROUND_COST 9
#define WAYLAY_MAX_ENEMIES 256
#define WAYLAY_MAX_KEYS 64
#define WAYLAY_MAX_DOORS 4096
#define WAYLAY_MAX_LOOT 16
#define WAYLAY_MAX_LOCKS 8
#define WAYLAY_MAX_LOCK_LENGTH 64 /* characters */
#define WAYLAY_MAX_NUMBER 999999  /* the 7 of "Enemy 7" */
#define WAYLAY_MAX_STOPS 64
#define WAYLAY_MAX_PAUSE 10000
#define WAYLAY_MAX_PACE 9
#define WAYLAY_MAX_RANGE 10000 /* reach, radius and sight, in cells */
#define WAYLAY_MAX_VIEW 360
#define WAYLAY_MAX_WEIGHT 1000
#define WAYLAY_MAX_PATIENCE 10000
#define WAYLAY_MAX_MARGIN 10
#define WAYLAY_MAX_BUDGET 2000000000
#define WAYLAY_MIN_SOLVER_MB 64
#define WAYLAY_MAX_SOLVER_MB 16384
