#include "session/chase/clock.h"

struct _WaylayClock {
  WaylayModel parent_instance;
  gboolean paused;
  gboolean looping;
  guint interval;
  guint elapsed;
};

G_DEFINE_FINAL_TYPE(WaylayClock, waylay_clock, WAYLAY_TYPE_MODEL)

static void
waylay_clock_get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                          G_GNUC_UNUSED GParamSpec *spec)
{
  g_value_set_uint(value, WAYLAY_CLOCK(object)->interval);
}

static void
waylay_clock_set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                          G_GNUC_UNUSED GParamSpec *spec)
{
  WAYLAY_CLOCK(object)->interval = g_value_get_uint(value);
  waylay_model_changed(object);
}

static void
waylay_clock_class_init(WaylayClockClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = waylay_clock_get_property;
  object_class->set_property = waylay_clock_set_property;
  g_object_class_install_property(object_class, 1,
                                  g_param_spec_uint("interval", NULL, NULL, WAYLAY_MIN_INTERVAL,
                                                    WAYLAY_MAX_INTERVAL, WAYLAY_DEFAULT_INTERVAL,
                                                    G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
waylay_clock_init(WaylayClock *self)
{
  self->interval = WAYLAY_DEFAULT_INTERVAL;
}

guint
waylay_clock_get_interval(WaylayClock *self)
{
  return self->interval;
}

void
waylay_clock_set_interval(WaylayClock *self, guint interval)
{
  g_object_set(self, "interval", CLAMP(interval, WAYLAY_MIN_INTERVAL, WAYLAY_MAX_INTERVAL), NULL);
}

gboolean
waylay_clock_is_paused(WaylayClock *self)
{
  return self->paused;
}

void
waylay_clock_set_paused(WaylayClock *self, gboolean paused)
{
  self->paused = paused;
  self->elapsed = 0;
  waylay_model_changed(self);
}

gboolean
waylay_clock_is_looping(WaylayClock *self)
{
  return self->looping;
}

void
waylay_clock_set_looping(WaylayClock *self, gboolean looping)
{
  self->looping = looping;
  waylay_model_changed(self);
}

gboolean
waylay_clock_elapse(WaylayClock *self, guint milliseconds)
{
  self->elapsed += milliseconds;
  if (self->elapsed < self->interval)
    return FALSE;
  self->elapsed %= self->interval;
  return TRUE;
}
