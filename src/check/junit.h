/* The results of a check as JUnit XML, which CI systems show. */
#pragma once

#include "check/result.h"

/* A test case for each level. One that is unknown counts as a failure, since it has not passed. */
GBytes *waylay_junit_encode(const GPtrArray *results);
