#include "tests/app/player/ports/Chromium.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

namespace diorama::test {

std::unique_ptr<Browser> Browser::create() {
    return isChromium() ? std::make_unique<Chromium>() : makeWindowedBrowser(qEnvironmentVariable("DIORAMA_BROWSER"));
}

void Browser::startWith(const Path& launcher, const Path& walkthrough) {
    const QString replays = walkthrough.empty()
                                ? QString()
                                : "&replay=" + QUrl::toPercentEncoding(fromUtf8(must(readFile(walkthrough))), ",[]:");
    open(addressOf(launcher) + "#log" + replays, usualSize);
}

std::string Browser::replay(const Path& launcher, const Path& replayFile) {
    open(addressOf(launcher) +
             "#headless&replay=" + QUrl::toPercentEncoding(fromUtf8(must(readFile(replayFile))), ",[]:"),
         usualSize);
    return waitForLine("{");
}

Image Browser::picture(const Path& launcher, const std::string& level) {
    open(addressOf(launcher) + "#log&screenshot=still&level=" + fromUtf8(level), {1280, 720});
    waitForScreen("playing " + level);
    return screenshot();
}

std::string Browser::complaint(const Path& launcher) {
    std::string page = must(readFile(launcher));
    page += "<script>setInterval(() => bar.hidden && console.log('shown: ' + cover.querySelector('p').innerText), "
            "200)</script>";
    must(writeFile(launcher, page));
    open(addressOf(launcher), usualSize);
    return waitForLine("shown: ");
}

} // namespace diorama::test
