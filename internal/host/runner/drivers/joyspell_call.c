// Calls a C solution. It is apart from the driver so that neither's headers,
// names and macros can upset the other.
#define main joyspell_users_main
#include "joyspell_user.c"
#undef main

long double joyspell_call(char *joyspell_name) {
  return JOYSPELL_FUNCTION(joyspell_name);
}
