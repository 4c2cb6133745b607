#include "app/application.h"
#include "core/language.h"

#include <signal.h>

int
main(int argc, char **argv)
{
  g_autoptr(GApplication) application = NULL;

  /* A save past the limit on file size then fails, rather than ending the program. */
  signal(SIGXFSZ, SIG_IGN);
  waylay_language_init();
  application = waylay_application_new();
  return g_application_run(application, argc, argv);
}
