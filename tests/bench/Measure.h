#pragma once

#include "engine/core/Random.h"
#include "io/files/Files.h"

#include <QImage>
#include <QProcess>

namespace diorama::bench {

/// Seeded afresh for each run, so that nothing is tuned to one input.
Random& freshRandom();

/// The median wall time of `work`, in seconds. `prepare` runs before each repeat, untimed.
double medianSeconds(int repeats, const std::function<void()>& work, const std::function<void()>& prepare = {});
/// The processor time of this process, on all its threads.
double cpuSeconds();
double heapMebibytes();

struct Usage {
    double seconds = 0;
    double cpuSeconds = 0;
    double mebibytes = 0;
    std::string output;
};

/// A program of this build.
QString built(const QString& name);
/// Runs a program to its end, and gives its run of median wall time. `prepare` runs before each repeat, untimed.
Usage runToEnd(const QStringList& command, int repeats = 5, const std::function<void()>& prepare = {});

/// Makes the next export a first one.
void forgetExports();

/// A program with a window, which is watched through the screen.
class Watched {
public:
    explicit Watched(const QStringList& command);
    Watched(const Watched&) = delete;
    Watched& operator=(const Watched&) = delete;
    ~Watched();

    double peakMebibytes() const;

private:
    QProcess process_;
};

/// Every eighth pixel of every eighth row of the screen.
QImage screenSample();
/// Seconds from calling `act` until at least, or with a negative `share` at most, that part of the screen's pixels
/// satisfy `wanted`.
double secondsUntil(const std::function<void()>& act, const std::function<bool(QRgb)>& wanted, double share);

/// The green of a generated map's floors.
bool isMapColour(QRgb pixel);
/// Starts a program three times, each until that green has a share of the screen, and gives the median run.
Usage startUntilDrawn(const QStringList& command, double share = 0.05);
/// Tiled's settings: no news, no update check, and no earlier session.
void quietenTiled();

/// Print a row of the table. The ratio is the other's figure over ours, so that more is better.
void report(std::string_view work, double ours, std::string_view unit, std::string_view other = {}, double theirs = 0,
            std::string_view target = {});

} // namespace diorama::bench
