/* Exporting a picture of the present view. */
#pragma once

#include "app/window.h"

void waylay_export_picture(WaylayWindow *window);
