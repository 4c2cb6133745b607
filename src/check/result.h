/* How one level fared in a check. Once finished it never changes, and is shared by reference. */
#pragma once

#include "explain/diagnosis.h"

/* From best to worst, which is how they decide the exit status. */
typedef enum {
  WAYLAY_STATUS_PASS,
  WAYLAY_STATUS_UNKNOWN,
  WAYLAY_STATUS_FAIL,
  WAYLAY_STATUS_ERROR,
  WAYLAY_N_STATUSES,
} WaylayStatus;

/* In the order of WaylayStatus: as JSON spells them, and marked for translation. */
extern const char *const waylay_status_names[];
extern const char *const waylay_status_titles[];

typedef struct {
  char *path;
  char *level;      /* its name, in a file of several; or NULL */
  guint file_order; /* these two sort the results */
  guint level_order;

  WaylayStatus status;
  char *reason; /* why it did not pass; empty if it did */
  GPtrArray *notices;
  GPtrArray *dependencies; /* the other files that were read; may be NULL */
  double seconds;

  /* NULL after an error. */
  WaylayScenario *scenario;
  WaylaySolution *solution;
  WaylayDiagnosis *diagnosis;
} WaylayCheckResult;

typedef struct {
  guint counts[WAYLAY_N_STATUSES];
  guint total;
  WaylayStatus worst; /* an error if there are no levels */
} WaylayTally;

WaylayCheckResult *waylay_check_result_new(const char *path);
WaylayCheckResult *waylay_check_result_ref(WaylayCheckResult *result);
void waylay_check_result_unref(WaylayCheckResult *result);

/* Takes @reason, which it keeps unless the status is as bad already. */
void waylay_check_result_worsen(WaylayCheckResult *result, WaylayStatus status, char *reason);

/* These are one printable line each. The name is the path, less @folder unless that is NULL, and
 * then the level's. The account is the reason, or for a pass the verdict. */
char *waylay_check_result_dup_name(const WaylayCheckResult *result, const char *folder);
char *waylay_check_result_dup_account(const WaylayCheckResult *result);

/* An empty GPtrArray of results; and the order for one. */
GPtrArray *waylay_check_results_new(void);
void waylay_check_results_sort(GPtrArray *results);

WaylayTally waylay_check_results_tally(const GPtrArray *results);

/* Such as "26 levels: 16 passed, 10 failed". */
char *waylay_tally_describe(const WaylayTally *tally);

/* @text as valid UTF-8 with no control characters, which neither XML nor a terminal can show. */
char *waylay_dup_printable(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayCheckResult, waylay_check_result_unref)
