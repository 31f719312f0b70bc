#include "server/hub/hub.hpp"
