/* The latest thing that the user was told.
 *
 * Signal "refused": a cell was refused, and should be pointed out. */
#pragma once

#include "core/cell.h"
#include "session/model.h"

#define WAYLAY_TYPE_MESSAGES (waylay_messages_get_type())
G_DECLARE_FINAL_TYPE(WaylayMessages, waylay_messages, WAYLAY, MESSAGES, WaylayModel)

typedef enum {
  WAYLAY_MESSAGE_NOTICE,
  WAYLAY_MESSAGE_ERROR,
  WAYLAY_MESSAGE_IMPORTED, /* a notice on a file that the Import dialog could read otherwise */
  WAYLAY_MESSAGE_UNREAD,   /* an error on a file that the Import dialog might let in */
} WaylayMessageKind;

void waylay_messages_say(WaylayMessages *self, WaylayMessageKind kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Says all of @notices at once; none clears the message. */
void waylay_messages_say_all(WaylayMessages *self, WaylayMessageKind kind,
                             const GPtrArray *notices);

/* An error about @cell. */
void waylay_messages_refuse(WaylayMessages *self, WaylayCell cell, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void waylay_messages_clear(WaylayMessages *self);

/* Plain text; empty when there is nothing to say. */
const char *waylay_messages_get_text(WaylayMessages *self);
WaylayMessageKind waylay_messages_get_kind(WaylayMessages *self);
WaylayCell waylay_messages_get_refused(WaylayMessages *self);
