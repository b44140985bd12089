/* Turbo C declared malloc here. */
#pragma once

#include <stdlib.h>
