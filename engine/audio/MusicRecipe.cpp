#include "engine/audio/MusicRecipe.h"

#include "engine/audio/Tone.h"
#include "engine/core/Text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace diorama {
namespace {

constexpr int mostSteps = 8192;
constexpr float longestSeconds = 300;

struct Hit {
    int step = 0;
    int steps = 1;
    int semitones = 0; ///< From A4.
    float volume = 1;
};

/// A pattern, or all the patterns of a track one after another.
struct Phrase {
    std::vector<Hit> hits;
    int steps = 0;
};

struct Track {
    std::vector<Tone> layers;
    Phrase phrase;
    float volume;
    float pan;
    float echo;
};

/// "c4", "f#3" or "bb2", in semitones from A4.
std::optional<int> parseNote(std::string_view name) {
    const std::size_t letter = std::string_view("c.d.ef.g.a.b").find(name.empty() || name[0] == '.' ? '?' : name[0]);
    const bool altered = name.size() == 3 && (name[1] == '#' || name[1] == 'b');
    if (letter == std::string_view::npos || (name.size() != 2 && !altered) || name.back() < '0' || name.back() > '8') {
        return std::nullopt;
    }
    return static_cast<int>(letter) - 9 + 12 * (name.back() - '4') + (!altered ? 0 : name[1] == '#' ? 1 : -1);
}

Phrase readPattern(const RecipeReader& patterns, const std::string& name) {
    Phrase phrase;
    std::size_t sounding = 0; // The first hit that a "-" would hold.
    const std::string text = lowerCase(patterns.text(name));
    for (std::string_view word : splitWords(text)) {
        if (word == "|") {
            continue;
        }
        if (phrase.hits.size() > mostSteps || phrase.steps > mostSteps) {
            patterns.refuse(name, tooMuchToRender());
            return {};
        }
        if (word == "-") {
            std::for_each(phrase.hits.begin() + static_cast<std::ptrdiff_t>(sounding), phrase.hits.end(),
                          [](Hit& hit) { ++hit.steps; });
        } else {
            sounding = phrase.hits.size();
        }
        if (word == "x" || word == "o") {
            phrase.hits.push_back({phrase.steps, 1, 0, word == "x" ? 1 : 0.45F});
        } else if (word != "-" && word != ".") {
            for (std::size_t start = 0; start <= word.size();) {
                const std::string_view note = word.substr(start, word.find('+', start) - start);
                const std::optional<int> semitones = parseNote(note);
                if (!semitones) {
                    patterns.refuse(name, Message::tr("“%1” is not a note such as c4 or f#3").arg(note));
                    return {};
                }
                phrase.hits.push_back({phrase.steps, 1, *semitones});
                start += note.size() + 1;
            }
        }
        ++phrase.steps;
    }
    return phrase;
}

/// Each word of "play" is a pattern's name, perhaps with semitones as in "riff+5", or with "." before it for a rest of
/// that length.
Phrase readOrder(const RecipeReader& track, const std::map<std::string, Phrase, std::less<>>& patterns) {
    Phrase whole;
    const std::string order = track.text("play");
    for (std::string_view word : splitWords(order)) {
        const bool rests = word.starts_with('.');
        word.remove_prefix(rests ? 1 : 0);
        const std::size_t sign = patterns.contains(word) ? word.size() : std::min(word.find_last_of("+-"), word.size());
        const auto pattern = patterns.find(word.substr(0, sign));
        const std::optional<double> shift = sign == word.size() ? 0 : parseNumber(word.substr(sign + 1));
        if (pattern == patterns.end() || !shift || std::abs(*shift) > 48) {
            track.refuse("play", Message::tr("there is no pattern “%1”").arg(word));
            return {};
        }
        for (Hit hit : rests ? std::span<const Hit>() : std::span<const Hit>(pattern->second.hits)) {
            hit.step += whole.steps;
            hit.semitones += static_cast<int>(sign < word.size() && word[sign] == '-' ? -*shift : *shift);
            whole.hits.push_back(hit);
        }
        whole.steps += pattern->second.steps;
        if (whole.hits.size() > mostSteps || whole.steps > mostSteps) {
            track.refuse("play", tooMuchToRender());
            return {};
        }
    }
    return whole;
}

/// The left and right channels, and what is sent to the echo.
using Buses = std::array<std::vector<float>, 3>;

/// Each different note is synthesised once, and only added wherever else it sounds.
bool playTrack(const Track& track, int steps, float stepSeconds, Buses& buses, std::size_t& work) {
    const std::array gains{std::sqrt(1 - track.pan), std::sqrt(1 + track.pan), track.echo};
    std::map<std::pair<int, int>, std::vector<float>> notes;
    for (int first = 0; first < steps && track.phrase.steps > 0; first += track.phrase.steps) {
        for (const Hit& hit : track.phrase.hits) {
            if (first + hit.step >= steps) {
                break;
            }
            const auto [note, isNew] = notes.try_emplace({hit.semitones, hit.steps});
            if (isNew) {
                const Tone::Note played{std::exp2(static_cast<float>(hit.semitones) / 12),
                                        static_cast<float>(hit.steps) * stepSeconds};
                auto samples = Tone::render(track.layers, played, work);
                if (!samples) {
                    return false;
                }
                note->second = std::move(*samples);
            }
            const std::size_t adding = note->second.size() / 8;
            if (adding > work) {
                return false;
            }
            work -= adding;
            const auto start =
                static_cast<std::size_t>(static_cast<double>(first + hit.step) * stepSeconds * Tone::rate);
            for (std::size_t bus = 0; bus < buses.size(); ++bus) {
                if (gains[bus] > 0) {
                    addAround(buses[bus], note->second, start, gains[bus] * track.volume * hit.volume);
                }
            }
        }
    }
    return true;
}

} // namespace

Result<Sound> renderMusic(const Value& recipe) {
    const RecipeReader reader(recipe, 1);
    const float beatSeconds = 60 / reader.number("tempo", 120, 20, 400);
    const float stepSeconds = beatSeconds / static_cast<float>(reader.integer("steps", 2, 1, 16));
    const float echoSeconds = beatSeconds * reader.number("echo", 0.75F, 0, 8);
    const float volume = reader.number("volume", 0.7F, 0, 1);
    std::map<std::string, Phrase, std::less<>> patterns;
    const RecipeReader written = reader.object("patterns");
    for (const std::string& name : written.keys(256)) {
        patterns[name] = readPattern(written, name);
    }
    std::vector<Track> tracks;
    int steps = 0;
    for (const RecipeReader& track : reader.objects("tracks", 32)) {
        tracks.push_back({Tone::layersOf(track), readOrder(track, patterns), track.number("volume", 1, 0, 10),
                          track.number("pan", 0, -1, 1), track.number("echo", 0, 0, 1)});
        steps = std::max(steps, tracks.back().phrase.steps);
    }
    if (steps == 0) {
        reader.refuse("tracks", Message::tr("at least one is needed"));
    }
    DIORAMA_CHECK(reader.outcome());

    const float seconds = static_cast<float>(steps) * stepSeconds;
    if (seconds > longestSeconds) {
        return fail(tooMuchToRender());
    }
    Buses buses;
    for (std::vector<float>& bus : buses) {
        bus.resize(static_cast<std::size_t>(seconds * Tone::rate));
    }
    std::size_t work = Tone::mostWork;
    for (const Track& track : tracks) {
        if (!playTrack(track, steps, stepSeconds, buses, work)) {
            return fail(tooMuchToRender());
        }
    }
    // The echo bounces from side to side.
    float gain = 1;
    for (std::size_t bounce = 1; bounce <= 4; ++bounce, gain *= 0.55F) {
        addAround(buses[bounce % 2], buses[2], bounce * static_cast<std::size_t>(echoSeconds * Tone::rate), gain);
    }
    return normalised({buses.data(), 2}, volume);
}

} // namespace diorama
