#include "app/edit/edit-actions.h"

#include "app/actions.h"
#include "app/edit/resize-dialog.h"
#include "session/edit/pieces.h"

typedef struct {
  GtkApplicationWindow *window;
  WaylayEditor *editor;
} Owner;

static void
add_enemy(Owner *owner)
{
  waylay_editor_release(owner->editor);
  waylay_editor_add_enemy(owner->editor, NULL);
}

static void
remove_enemy(Owner *owner)
{
  waylay_editor_remove_enemy(owner->editor);
}

static void
resize(Owner *owner)
{
  waylay_editor_release(owner->editor);
  gtk_window_present(waylay_resize_dialog_new(GTK_WINDOW(owner->window), owner->editor));
}

static void
refresh(GtkApplicationWindow *window, WaylayDocument *document)
{
  waylay_actions_enable(window, "remove-enemy", waylay_document_get_level(document)->n_enemies > 0);
}

void
waylay_edit_actions_install(GtkApplicationWindow *window, WaylaySession *session)
{
  static const WaylayPlainAction actions[] = {
      {"add-enemy", G_CALLBACK(add_enemy)},
      {"remove-enemy", G_CALLBACK(remove_enemy)},
      {"resize", G_CALLBACK(resize)},
  };
  WaylayDocument *document = waylay_session_get_document(session);
  Owner *owner = g_new(Owner, 1);

  *owner = (Owner){window, waylay_session_get_editor(session)};
  g_object_set_data_full(G_OBJECT(window), "waylay-edit-actions", owner, g_free);
  waylay_actions_add_plain(window, actions, G_N_ELEMENTS(actions), owner);
  waylay_model_observe(document, window, G_CALLBACK(refresh));
  refresh(window, document);
}
