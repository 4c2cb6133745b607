#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

double
measure_cpu_ms(void)
{
  struct timespec now;

  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double
measure_wall_ms(void)
{
  return (double)g_get_monotonic_time() / 1e3;
}

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double
measure_median(double *values, gsize n_values)
{
  qsort(values, n_values, sizeof *values, compare_doubles);
  return values[n_values / 2];
}

double
measure_restart_peak(void)
{
  FILE *control = fopen("/proc/self/clear_refs", "we");

#ifdef __GLIBC__
  malloc_trim(0);
#endif
  if (control != NULL) {
    fputs("5", control); /* see proc(5) */
    fclose(control);
  }
  return measure_peak_mb();
}

double
measure_peak_mb(void)
{
  g_autofree char *status = NULL;
  const char *line;

  if (!g_file_get_contents("/proc/self/status", &status, NULL, NULL))
    return 0;
  line = strstr(status, "VmHWM:");
  return line == NULL ? 0 : g_ascii_strtod(line + strlen("VmHWM:"), NULL) * 1024 / 1e6;
}
