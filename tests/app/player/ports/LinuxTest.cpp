#include "tests/app/player/ports/Shipped.h"
#include "widgets/Translate.h"

#include <QRegularExpression>

using namespace diorama;
using namespace diorama::test;

TEST_CASE_METHOD(Shipped, "A game needs no more than Ubuntu 22.04 has", "[linux]") {
    const QString headers = runTool("objdump", {"--private-headers", toQString(launcher)});
    int newest = 0;
    for (const QRegularExpressionMatch& found : QRegularExpression(R"(GLIBC_2\.(\d+))").globalMatch(headers)) {
        newest = std::max(newest, found.captured(1).toInt());
    }
    CHECK(newest > 0);
    // Packages are made on Debian 12. A newer C library gives its own versions to all that is built with it.
    CHECK(newest <= (__GLIBC_MINOR__ <= 36 ? 35 : __GLIBC_MINOR__));
    CHECK_FALSE(headers.contains("libstdc++"));
    CHECK_FALSE(headers.contains("libSDL"));
}

TEST_CASE_METHOD(Shipped, "Without SDL, a game says what to install", "[linux]") {
    must(writeFile(temporary / "libSDL2-2.0.so.0", "no library"));
    qputenv("LD_LIBRARY_PATH", toUtf8(temporary.path()).c_str());
    const std::string complaint = port->complaint(launcher);
    qunsetenv("LD_LIBRARY_PATH");
    CHECK_THAT(complaint, Catch::Contains("install") && Catch::Contains("libsdl2-2.0-0"));
}
