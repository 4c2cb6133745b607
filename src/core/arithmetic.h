/* What C and GLib lack. */
#pragma once

static inline int
waylay_gcd(int a, int b)
{
  while (b != 0) {
    const int remainder = a % b;

    a = b;
    b = remainder;
  }
  return a;
}
