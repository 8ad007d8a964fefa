#pragma once

class QWidget;

namespace diorama {

/// The height at which a panel would show all that its list or its form holds.
int heightNeededBy(const QWidget& panel);

/// The height for the upper of two panels that have `total` between them. It stays at `present` while both fit, and a
/// panel that has to scroll gets what the other can spare.
int upperHeight(int present, int total, int upperNeed, int lowerNeed);

} // namespace diorama
