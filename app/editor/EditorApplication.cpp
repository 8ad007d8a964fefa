#include "app/editor/EditorApplication.h"

#include "app/editor/files/DataFolder.h"
#include "app/editor/files/RecoveryOffer.h"
#include "app/editor/window/Language.h"
#include "app/editor/window/MainWindow.h"
#include "app/editor/window/Theme.h"
#include "io/export/ExportCache.h"
#include "io/files/editor/Versions.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QSurfaceFormat>

namespace diorama {
namespace {

/// What must be set before the application exists.
int& prepared(int& argc) {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts); // See DrawingContext.
    QApplication::setOrganizationName("diorama");
    QApplication::setApplicationName("editor");
    return argc;
}

} // namespace

EditorApplication::EditorApplication(int& argc, char** argv) : QApplication(prepared(argc), argv) {
    keepVersionsIn(dataFolder() / "versions");
    keepExportWorkIn(dataFolder() / "exports");
    setDesktopFileName("diorama");
    setWindowIcon(themedIcon("diorama"));
    QFont text = font();
    text.setPointSizeF(std::min(text.pointSizeF(), 10.0));
    setFont(text);
    chooseTheme(isDarkTheme());
    applyLanguage(chosenLanguage());
}

int runEditor(int argc, char** argv) {
    const EditorApplication application(argc, argv);
    // Without a context Qt could not even put the window on screen, so this is said before it opens.
    if (const Result<> drawable = DrawingContext::checkDriver(); !drawable) {
        std::fprintf(stderr, "diorama: %s\n", drawable.error().text().c_str());
        showError(nullptr, Message::tr("The editor cannot start."), drawable.error());
        return 1;
    }
    MainWindow window;
    window.show();
    std::vector<Path> paths;
    for (const QString& argument : QApplication::arguments().mid(1)) {
        paths.push_back(toPath(argument));
    }
    QTimer::singleShot(0, &window, [&] {
        openFiles(window.editor(), paths);
        offerRecovery(window.editor());
    });
    return QApplication::exec();
}

} // namespace diorama
