#pragma once

namespace diorama {

struct Editor;

/// Offers back each level that an editor which was killed had not saved.
void offerRecovery(const Editor& editor);

} // namespace diorama
