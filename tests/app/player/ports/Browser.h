#pragma once

#include "tests/app/player/ports/Port.h"

#include <QUrl>

namespace diorama::test {

/// A port to the web, in one of the browsers.
class Browser : public Port {
public:
    /// The one that DIORAMA_BROWSER names, or Chromium.
    static std::unique_ptr<Browser> create();
    static bool isChromium() { return qEnvironmentVariableIsEmpty("DIORAMA_BROWSER"); }
    static QString addressOf(const Path& page) { return QUrl::fromLocalFile(toUtf8(page).c_str()).toEncoded(); }

    /// `size` is the page's.
    virtual void open(const QString& address, glm::ivec2 size) = 0;
    virtual void click(glm::ivec2 at) = 0;
    virtual Image screenshot() = 0;

    void startWith(const Path& launcher, const Path& walkthrough) override;
    std::string replay(const Path& launcher, const Path& replayFile) override;
    Image picture(const Path& launcher, const std::string& level) override;
    std::string complaint(const Path& launcher) override;

    static constexpr glm::ivec2 usualSize{560, 360};
};

/// Firefox or WebKitGTK, in a window to which the X server sends keys and clicks.
std::unique_ptr<Browser> makeWindowedBrowser(const QString& name);

} // namespace diorama::test
