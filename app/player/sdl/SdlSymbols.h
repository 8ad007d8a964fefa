#pragma once

namespace diorama {

/// Loads SDL 2 if it is there. Null if it is not, or has no such function.
void* findInSdl(const char* name);

} // namespace diorama
