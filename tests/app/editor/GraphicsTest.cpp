#include "app/editor/play/Playtesting.h"
#include "engine/render/Offscreen.h"
#include "tests/app/editor/Window.h"

#include <QLabel>
#include <QProcess>
#include <QTest>

#include <numeric>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

/// Notes how it is asked to draw.
struct Probe final : Viewport::Client {
    using Client::Client;

    void draw(const Frame& frame) override {
        qualities.push_back(frame.quality);
        bands.push_back(frame.band);
        if (fails) {
            recordGraphicsFailure(Message::verbatim("<b>refused</b>"));
        }
    }
    bool handle(QEvent& /*event*/) override { return false; }
    bool refines() const override { return true; }

    std::vector<Frame::Quality> qualities;
    std::vector<glm::vec2> bands;
    bool fails = false;
};

} // namespace

TEST_CASE_METHOD(Window, "With a GPU every frame is a full one, and with none a full one follows at rest") {
    const bool hasGpu = GENERATE(true, false);
    trigger(hasGpu ? "view.quality-high" : "view.quality-low");
    newLevel("grid");
    Probe probe(viewport());
    viewport().setClient(&probe);
    waitFor([&] { return !probe.qualities.empty() && probe.qualities.back() == Frame::Quality::Full; });
    CHECK(probe.qualities.front() == (hasGpu ? Frame::Quality::Full : Frame::Quality::Fast));
}

TEST_CASE_METHOD(Window, "With no GPU the full picture comes in bands, and a change gives it up") {
    trigger("view.quality-low");
    newLevel("grid");
    Probe probe(viewport());
    viewport().setClient(&probe);
    QTimer interruption;
    std::size_t changedAt = 0;
    QObject::connect(&interruption, &QTimer::timeout, [&] {
        if (changedAt == 0 && !probe.bands.empty() && probe.bands.back().y < 1) {
            changedAt = probe.bands.size();
            viewport().redraw();
        }
    });
    interruption.start(0);
    waitFor([&] { return changedAt > 0 && probe.bands.back().x > 0 && probe.bands.back().y == 1; });
    CHECK(probe.qualities[changedAt] == Frame::Quality::Fast);
    for (std::size_t at = 1; at < probe.bands.size(); ++at) {
        CHECK((probe.bands[at].x == 0 || probe.bands[at].x == probe.bands[at - 1].y));
    }
}

TEST_CASE_METHOD(Window, "A picture that comes in bands is the one that is drawn whole") {
    trigger("view.quality-low");
    newLevel(GENERATE("planet", "tank"));
    EditingClient& client = *editor().viewports.client(0);
    picture();
    Viewport& shown = viewport();
    const auto draw = [&](float from, float to) {
        Image drawn;
        shown.withContext([&] {
            drawn = drawOffscreen({200, 150}, [&](Frame frame) {
                frame.band = {from, to};
                client.draw(frame);
            });
        });
        return drawn;
    };
    const Image before = draw(0, 1);
    client.zoom(1);
    // A view that has lost the first bands draws them too.
    if (const bool hasFirst = GENERATE(true, false); hasFirst) {
        draw(0, 0.3F);
        draw(0.3F, 0.6F);
    }
    const Image banded = draw(0.6F, 1);
    REQUIRE((banded != before));
    picture(); // Of another size, so that nothing is kept.
    const Image whole = draw(0, 1);
    const auto differs = [](Colour a, Colour b) { return glm::distance(a.unit(), b.unit()) > 0.05F ? 1 : 0; };
    CHECK(std::inner_product(whole.pixels.begin(), whole.pixels.end(), banded.pixels.begin(), 0, std::plus(), differs) <
          30);
}

TEST_CASE_METHOD(Window, "On the path for a GPU, each kind is drawn, edited and played without a fault") {
    trigger("view.quality-high");
    newLevel(GENERATE("grid", "planet", "tank"));
    const QImage editing = picture(editor().viewports.playIndex());
    trigger("play.play");
    waitFor([&] { return editor().playtesting.playtest()->runner().tick() > 5; });
    CHECK(picture(editor().viewports.playIndex()) != editing);
    viewport().withContext([] { CHECK(takeGlError() == 0); });
    CHECK(main->findChild<QLabel*>("graphics-failure") == nullptr);
}

TEST_CASE_METHOD(Window, "What the graphics driver refuses is said over the picture") {
    newLevel("grid");
    Probe probe(viewport());
    probe.fails = true;
    viewport().setClient(&probe);
    const QLabel* label = nullptr;
    waitFor(
        [&] { return (label = viewport().findChild<QLabel*>("graphics-failure")) != nullptr && label->isVisible(); });
    CHECK(label->text() == "<b>refused</b>");
    CHECK(label->textFormat() == Qt::PlainText);
}

TEST_CASE("The editor says so if the driver has no OpenGL 3.3", "[linux]") {
    useApplication();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("__GLX_VENDOR_LIBRARY_NAME", "mesa");
    environment.insert("LIBGL_ALWAYS_SOFTWARE", "1");
    environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.start(QCoreApplication::applicationDirPath() + "/diorama", {});
    std::string errors;
    waitFor([&] {
        errors += editor.readAllStandardError().toStdString();
        return errors.find("diorama: ") != std::string::npos || editor.state() == QProcess::NotRunning;
    });
    CHECK_THAT(errors, Contains("needs OpenGL 3.3"));
    editor.kill();
    editor.waitForFinished();
}
