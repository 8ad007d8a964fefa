#pragma once

#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {

/// Reads `Wave COUNT TYPE [at POINT] [after clear] [after COUNTER] [wait SECONDS] [with BONUS [on NUMBER]] [as NAME]`
/// `[in DIFFICULTIES]` as a record of the setting "Wave", which leaves out what has its default. Nothing if it is too
/// faulty to use.
std::optional<Properties> readWave(const Words& words, Diagnostics& diagnostics);

/// A word that leads to a part of a wave, and the field that the word after it fills.
struct WaveClause {
    std::string_view word;
    std::string_view key;
};

/// In the order in which they are written.
constexpr std::array<WaveClause, 7> waveClauses{{{"at", "at"},
                                                 {"after", "after"},
                                                 {"wait", "wait"},
                                                 {"with", "bonus"},
                                                 {"on", "carrier"},
                                                 {"as", "name"},
                                                 {"in", "difficulties"}}};

/// After "after", it stands for the field of this name, and not for a counter.
constexpr std::string_view clearWord = "clear";

const PropertySpec& waveField(std::string_view key);

} // namespace diorama::tank
