#include "tests/bench/Measure.h"

#include "app/editor/files/DataFolder.h"
#include "engine/world/Entity.h"
#include "io/files/editor/System.h"
#include "tests/support/Support.h"
#include "widgets/Translate.h"

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QSettings>
#include <QThread>
#include <fmt/format.h>

#include <malloc.h>
#include <sys/resource.h>

namespace diorama::bench {
namespace {

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double cpuSecondsOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

} // namespace

Random& freshRandom() {
    static Random random{newEntityId()};
    return random;
}

double medianSeconds(int repeats, const std::function<void()>& work, const std::function<void()>& prepare) {
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        if (prepare) {
            prepare();
        }
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(secondsOf(timer));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double cpuSeconds() {
    return cpuSecondsOf(RUSAGE_SELF);
}

double heapMebibytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20);
}

QString built(const QString& name) {
    return toQString(programFile().parent_path()) + '/' + name;
}

Usage runToEnd(const QStringList& command, int repeats, const std::function<void()>& prepare) {
    const test::TemporaryFolder folder;
    std::vector<Usage> runs;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        if (prepare) {
            prepare();
        }
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        const double cpuBefore = cpuSecondsOf(RUSAGE_CHILDREN);
        const double seconds = medianSeconds(1, [&] {
            // Through GNU time, because a child of this large process would inherit its peak memory.
            process.start("/usr/bin/time",
                          QStringList{"--quiet", "--format=%M", "--output", toQString(folder / "peak")} + command);
            process.waitForFinished(-1);
        });
        const std::string output = process.readAll().toStdString();
        INFO(command.join(' ').toStdString() << '\n' << output);
        REQUIRE((process.exitCode() == 0 || command.contains("-timedemo"))); // Doom reports its time as an error.
        runs.push_back({seconds, cpuSecondsOf(RUSAGE_CHILDREN) - cpuBefore,
                        std::stod(test::must(readFile(folder / "peak"))) / 1024, output});
    }
    std::ranges::sort(runs, {}, &Usage::seconds);
    return runs[runs.size() / 2];
}

void forgetExports() {
    std::filesystem::remove_all(dataFolder() / "exports");
}

Watched::Watched(const QStringList& command) {
    process_.start(command.front(), command.mid(1));
    REQUIRE(process_.waitForStarted());
}

Watched::~Watched() {
    process_.kill();
    process_.waitForFinished();
}

double Watched::peakMebibytes() const {
    QFile status(QString("/proc/%1/status").arg(process_.processId()));
    status.open(QFile::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

QImage screenSample() {
    const QImage whole = QGuiApplication::primaryScreen()->grabWindow().toImage();
    return whole.scaled(whole.size() / 8);
}

double secondsUntil(const std::function<void()>& act, const std::function<bool(QRgb)>& wanted, double share) {
    QElapsedTimer timer;
    timer.start();
    act();
    for (; timer.elapsed() < 60'000; QThread::msleep(10)) {
        const QImage sample = screenSample();
        const auto* pixels = reinterpret_cast<const QRgb*>(sample.constBits());
        const int count = sample.width() * sample.height();
        const double found = static_cast<double>(std::count_if(pixels, pixels + count, wanted)) / count;
        if (share > 0 ? found >= share : found <= -share) {
            return secondsOf(timer);
        }
    }
    const QString picture = QDir::temp().filePath("diorama-bench.png");
    QGuiApplication::primaryScreen()->grabWindow().save(picture);
    FAIL("The screen did not come to show what was awaited: see " << picture.toStdString());
    return 0;
}

bool isMapColour(QRgb pixel) {
    return qGreen(pixel) > qRed(pixel) + 25 && qGreen(pixel) > qBlue(pixel) + 25;
}

void quietenTiled() {
    QSettings settings("mapeditor.org", "tiled");
    settings.clear();
    settings.setValue("Install/CheckForUpdates", false);
    settings.setValue("Install/DisplayNews", false);
    settings.setValue("Startup/RestorePreviousSession", false);
}

Usage startUntilDrawn(const QStringList& command, double share) {
    std::vector<Usage> runs;
    for (int repeat = 0; repeat < 3; ++repeat) {
        secondsUntil([] {}, isMapColour, -0.001);
        std::optional<Watched> editor;
        const double seconds = secondsUntil([&] { editor.emplace(command); }, isMapColour, share);
        runs.push_back({seconds, 0, editor->peakMebibytes()});
    }
    std::ranges::sort(runs, {}, &Usage::seconds);
    return runs[1];
}

void report(std::string_view work, double ours, std::string_view unit, std::string_view other, double theirs,
            std::string_view target) {
    const double scale = unit == "ms" ? 1e3 : (unit == "µs" ? 1e6 : 1);
    const auto figure = [&](double value) {
        return fmt::format("{:.{}f} {}", value * scale, value * scale < 10 ? 2 : 0, unit);
    };
    fmt::print("| {} | {} | {} | {} | {} |\n", work, figure(ours),
               other.empty() ? "" : fmt::format("{}: {}", other, figure(theirs)),
               other.empty() ? "" : fmt::format("{:.2f}", theirs / ours), target);
    std::fflush(stdout);
}

} // namespace diorama::bench
