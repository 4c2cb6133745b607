#include "session/messages.h"

struct _WaylayMessages {
  WaylayModel parent_instance;
  GString *text;
  WaylayMessageKind kind;
  WaylayCell refused;
};

G_DEFINE_FINAL_TYPE(WaylayMessages, waylay_messages, WAYLAY_TYPE_MODEL)

static void
waylay_messages_finalize(GObject *object)
{
  g_string_free(WAYLAY_MESSAGES(object)->text, TRUE);
  G_OBJECT_CLASS(waylay_messages_parent_class)->finalize(object);
}

static void
waylay_messages_class_init(WaylayMessagesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_messages_finalize;
  waylay_model_class_add_signal(klass, "refused");
}

static void
waylay_messages_init(WaylayMessages *self)
{
  self->text = g_string_new(NULL);
}

G_GNUC_PRINTF(3, 0)
static void
say(WaylayMessages *self, WaylayMessageKind kind, const char *format, va_list args)
{
  g_string_vprintf(self->text, format, args);
  self->kind = kind;
  waylay_model_changed(self);
}

void
waylay_messages_say(WaylayMessages *self, WaylayMessageKind kind, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  say(self, kind, format, args);
  va_end(args);
}

void
waylay_messages_say_all(WaylayMessages *self, WaylayMessageKind kind, const GPtrArray *notices)
{
  g_autofree char *text = notices->len > 0 ? g_strjoinv(" ", (GStrv)notices->pdata) : g_strdup("");

  waylay_messages_say(self, kind, "%s", text);
}

void
waylay_messages_refuse(WaylayMessages *self, WaylayCell cell, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  say(self, WAYLAY_MESSAGE_ERROR, format, args);
  va_end(args);
  self->refused = cell;
  g_signal_emit_by_name(self, "refused");
}

void
waylay_messages_clear(WaylayMessages *self)
{
  if (self->text->len > 0)
    waylay_messages_say(self, WAYLAY_MESSAGE_NOTICE, "%s", "");
}

const char *
waylay_messages_get_text(WaylayMessages *self)
{
  return self->text->str;
}

WaylayMessageKind
waylay_messages_get_kind(WaylayMessages *self)
{
  return self->kind;
}

WaylayCell
waylay_messages_get_refused(WaylayMessages *self)
{
  return self->refused;
}
