/* Turbo C declared exit here. */
#pragma once

#include <stdlib.h>
