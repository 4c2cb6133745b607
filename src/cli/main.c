/* waylay-cli: everything that the window does, with no display. */
#include "cli/command.h"
#include "config.h"
#include "core/error.h"
#include "core/language.h"
#include "core/notices.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  const char *name;
  const char *arguments;
  const char *summary;
  WaylayCommandFunc run;
} Command;

static const Command commands[] = {
    {"path", "FILE --from X,Y --to X,Y", N_("Find a route between two cells"), waylay_command_path},
    {"run", "[FILE]", N_("Play a chase to its end"), waylay_command_run},
    {"solve", "[FILE]", N_("Say whether the hero can escape, and how narrowly"),
     waylay_command_solve},
    {"explain", "[FILE]", N_("Say why a level cannot be won, and what to change"),
     waylay_command_explain},
    {"check", "PATH…", N_("Check every level in some files and folders"), waylay_command_check},
    {"ambush", "[FILE]", N_("List the cells from which one chaser leaves no escape"),
     waylay_command_ambush},
    {"bench", "MAP SCEN", N_("Check and time a search on a Moving AI benchmark"),
     waylay_command_bench},
    {"verify", "MAP TRACE", N_("Mark the order in which a program expanded cells"),
     waylay_command_verify},
    {"convert", "FILE OUT", N_("Write a map or scenario in the format that OUT’s ending names"),
     waylay_command_convert},
    {"generate", "KIND OUT", N_("Make a map: scatter, maze, rooms, caves, heist or blank"),
     waylay_command_generate},
    {"render", "FILE OUT", N_("Draw a run or a search as PNG, SVG, PDF or GIF"),
     waylay_command_render},
};

static char *
describe_usage(void)
{
  GString *usage = g_string_new(_("Usage: waylay-cli COMMAND [OPTION…] [ARGUMENT…]"));

  g_string_append(usage, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    g_string_append_printf(usage, "  %-10s%s\n", commands[i].name, _(commands[i].summary));
  g_string_append_printf(
      usage, "\n%s\n%s\n",
      _("“waylay-cli COMMAND --help” lists a command’s options; --version prints the version."),
      _("Exit status: 0 yes, 1 no, 2 bad input, 3 unknown."));
  return g_string_free(usage, FALSE);
}

static WaylayExit
call_command(const Command *command, char **words, GError **error)
{
  g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  g_autofree char *name = g_strconcat("waylay-cli ", command->name, NULL);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
  WaylayCall call = {
      .context = context, .arguments = g_strdupv(words), .inputs = inputs, .notices = notices};
  WaylayExit status;

  g_set_prgname(name);
  g_option_context_set_summary(context, _(command->summary));
  status = command->run(&call, error);
  for (guint i = 0; i < notices->len; i++)
    g_printerr(_("waylay-cli: note: %s\n"), (const char *)notices->pdata[i]);
  g_strfreev(call.arguments);
  return status;
}

static WaylayExit
dispatch(char **words, GError **error)
{
  g_autofree char *usage = describe_usage();
  g_autofree char *word = NULL;

  if (words[0] == NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, "%s\n%s", _("no command was given"),
                g_strchomp(usage));
    return WAYLAY_EXIT_BAD_INPUT;
  }
  if (g_str_equal(words[0], "--help") || g_str_equal(words[0], "-h")) {
    g_print("%s", usage);
    return WAYLAY_EXIT_YES;
  }
  if (g_str_equal(words[0], "--version")) {
    g_print("waylay-cli %s\n", WAYLAY_VERSION);
    return WAYLAY_EXIT_YES;
  }
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(words[0], commands[i].name))
      return call_command(&commands[i], words, error);

  word = g_utf8_make_valid(words[0], -1);
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is not a command; see “waylay-cli --help”"),
              word);
  return WAYLAY_EXIT_BAD_INPUT;
}

/* Runs at exit, since GOption exits by itself after printing its help. A reader that stopped
 * listening is no fault; a full disk is. */
static void
check_output(void)
{
  if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE) {
    g_autofree char *message = g_strdup_printf(_("cannot write the output: %s"), g_strerror(errno));

    g_printerr("waylay-cli: %s\n", message);
    _Exit(WAYLAY_EXIT_BAD_INPUT);
  }
}

/* GLib aborts when memory runs out, and offers no other hook. The complaint is made beforehand,
 * since there may be no room for it then. */
static void
on_fatal_error(const char *domain, GLogLevelFlags level, const char *message, gpointer complaint)
{
  if (strstr(message, "failed to allocate") != NULL ||
      strstr(message, "failed to reserve") != NULL) {
    (void)fputs(complaint, stderr);
    _Exit(WAYLAY_EXIT_BAD_INPUT);
  }
  g_log_default_handler(domain, level, message, NULL);
}

static void
exit_when_out_of_memory(void)
{
  const GLogLevelFlags levels = G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL;
  gpointer complaint = _("waylay-cli: there is not enough memory\n");

  g_log_set_handler("GLib", levels, on_fatal_error, complaint);
  g_log_set_handler(G_LOG_DOMAIN, levels, on_fatal_error, complaint);
}

int
main(G_GNUC_UNUSED int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  WaylayExit status;

  waylay_language_init();
  /* A write past the limit on a file's size then fails like any other, and is cleaned up. */
  (void)signal(SIGXFSZ, SIG_IGN);
  exit_when_out_of_memory();
  (void)atexit(check_output);
  status = dispatch(argv + 1, &error);
  if (error != NULL) {
    g_printerr("waylay-cli: %s\n", error->message);
    return WAYLAY_EXIT_BAD_INPUT;
  }
  return (int)status;
}
