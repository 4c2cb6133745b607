/* Asks how an image is to be read as a map, with a preview. */
#pragma once

#include "io/load.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WaylayImageDialog, waylay_image_dialog, WAYLAY, IMAGE_DIALOG, GtkDialog)

GtkWindow *waylay_image_dialog_new(GtkWindow *parent, const char *path,
                                   const WaylayImageOptions *options);

const char *waylay_image_dialog_get_path(WaylayImageDialog *self);
WaylayImageOptions waylay_image_dialog_get_options(WaylayImageDialog *self);
