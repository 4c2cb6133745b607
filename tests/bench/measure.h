/* Clocks and memory gauges for the benchmarks. */
#pragma once

#include <glib.h>

/* The CPU time of all threads, which other work on the machine disturbs least. */
double measure_cpu_ms(void);
double measure_wall_ms(void);

/* Sorts @values. */
double measure_median(double *values, gsize n_values);

/* Forgets the peak so far, and returns the megabytes that the process holds now. Both of these give
 * 0 where /proc does not tell. */
double measure_restart_peak(void);
double measure_peak_mb(void);
