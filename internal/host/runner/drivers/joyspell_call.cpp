// Calls a C++ solution. It is apart from the driver so that neither's headers,
// names and macros can upset the other.
#define main joyspell_users_main
#include "joyspell_user.cpp"
#undef main
#include <string>

long double joyspell_call(char *joyspell_letters) {
  std::string joyspell_name(joyspell_letters);
  return JOYSPELL_CALL;
}
