#include "app/application.h"
#include "core/language.h"

int
main(int argc, char **argv)
{
  g_autoptr(GApplication) application = NULL;

  waylay_language_init();
  application = waylay_application_new();
  return g_application_run(application, argc, argv);
}
