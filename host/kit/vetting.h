/* What a maker's th_game must have before the engine is given it. */
#ifndef THIMBLE_KIT_VETTING_H
#define THIMBLE_KIT_VETTING_H

#include "host/support.h"

bool vet_members(const th_game *game, host_error *error);
bool vet_name(const char *name, host_error *error);

#endif
