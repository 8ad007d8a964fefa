#pragma once

#include <QApplication>

namespace diorama {

/// Qt, set up as the editor needs it: shared GL contexts, the theme and the language.
class EditorApplication final : public QApplication {
public:
    EditorApplication(int& argc, char** argv);
};

/// Opens the window, on the paths among the arguments, and returns the exit status.
int runEditor(int argc, char** argv);

} // namespace diorama
