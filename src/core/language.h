/* Start-up that both programs share. */
#pragma once

/* Takes the user's language, and prints in UTF-8. WAYLAY_LOCALE_DIR in the environment names the
 * translations of a build that is not installed. */
void waylay_language_init(void);
