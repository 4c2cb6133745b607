/* Everything that decides a run, and so everything that is saved: map, pieces and settings. */
#pragma once

#include "core/moves.h"

#define WAYLAY_DEFAULT_KIND "chaser"

typedef enum {
  WAYLAY_STRATEGY_DIRECT,
  WAYLAY_STRATEGY_CLASSIC,
  WAYLAY_STRATEGY_CAUTIOUS,
  WAYLAY_STRATEGY_OUTWIT,
  WAYLAY_N_STRATEGIES,
} WaylayStrategy;

/* Which escape the outwit strategy follows. */
typedef enum {
  WAYLAY_AIM_SAFEST,
  WAYLAY_AIM_QUICKEST,
  WAYLAY_N_AIMS,
} WaylayAim;

/* Clockwise. */
typedef enum {
  WAYLAY_HEADING_NORTH,
  WAYLAY_HEADING_EAST,
  WAYLAY_HEADING_SOUTH,
  WAYLAY_HEADING_WEST,
  WAYLAY_N_HEADINGS,
} WaylayHeading;

/* NULL-terminated, in the order of their enums, as files and flags spell them. */
extern const char *const waylay_strategy_names[];
extern const char *const waylay_aim_names[];
extern const char *const waylay_heading_names[];

typedef struct {
  WaylayCell cell;
  char kind[24]; /* by name: only the simulation knows which kinds exist */
  WaylayHeading heading;
  int pace;
  int sight;
  int patience;
} WaylayEnemySpec;

typedef struct {
  WaylayGrid *grid;
  char *description; /* the author's note in UTF-8, or NULL */
  WaylayDiagonal diagonal;
  WaylayStrategy strategy;
  WaylayAim aim;
  int reach;
  int radius;
  int weight;
  int budget; /* how many states the solver may examine */
  int memory; /* and how many megabytes it may take */
  WaylayCell hero;
  int hero_pace;
  WaylayCell target;
  guint n_enemies;
  WaylayEnemySpec enemies[WAYLAY_MAX_ENEMIES];
} WaylayScenario;

/* Default settings on @grid, with no enemies and the hero and target yet to be placed. */
WaylayScenario *waylay_scenario_new(WaylayGrid *grid);

/* The copy shares the grid. */
WaylayScenario *waylay_scenario_copy(const WaylayScenario *scenario);
void waylay_scenario_free(WaylayScenario *scenario);

void waylay_scenario_set_grid(WaylayScenario *scenario, WaylayGrid *grid);
gboolean waylay_scenario_equal(const WaylayScenario *a, const WaylayScenario *b);

/* Adds a default enemy and returns it, or fails at WAYLAY_MAX_ENEMIES. */
WaylayEnemySpec *waylay_scenario_add_enemy(WaylayScenario *scenario, WaylayCell cell,
                                           GError **error);
void waylay_scenario_remove_enemy(WaylayScenario *scenario, guint enemy);

/* Pieces are numbered: the hero, the target, then each enemy. */
typedef guint WaylayPiece;
#define WAYLAY_PIECE_HERO 0U
#define WAYLAY_PIECE_TARGET 1U
#define WAYLAY_PIECE_ENEMY(enemy) (2U + (enemy))

guint waylay_scenario_n_pieces(const WaylayScenario *scenario);
WaylayCell waylay_scenario_get_piece(const WaylayScenario *scenario, WaylayPiece piece);
void waylay_scenario_set_piece(WaylayScenario *scenario, WaylayPiece piece, WaylayCell cell);

/* "Hero", "Target", "Enemy", or "Enemy 2" among several; translated. */
char *waylay_scenario_name_piece(const WaylayScenario *scenario, WaylayPiece piece);

/* Whether every piece stands on a free cell; the error names the first that does not. */
gboolean waylay_scenario_check_pieces(const WaylayScenario *scenario, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayScenario, waylay_scenario_free)
