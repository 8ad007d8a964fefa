#pragma once

namespace diorama {

bool isDarkTheme();
/// Applies the theme, and remembers it.
void chooseTheme(bool dark);

} // namespace diorama
