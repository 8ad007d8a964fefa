#include "engine/kinds/tank/text/Material.h"

#include "engine/core/Spelling.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {
namespace {

constexpr std::size_t mostTextures = 4;
constexpr std::size_t mostStages = 8;

/// Which of the words it is, in any letter case.
Result<std::size_t> indexAmong(std::string_view word, std::initializer_list<const char*> known) {
    const auto* found = std::find_if(known.begin(), known.end(), [&](const char* one) { return sameWord(one, word); });
    if (found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    const std::string meant = nearestWord(word, std::vector<std::string>(known.begin(), known.end()));
    if (meant.size() < 2) { // Any letter is near to any other.
        return fail(Message::tr("“%1” is not known in a material").arg(word));
    }
    return fail(Message::tr("“%1” is not known in a material; did you mean “%2”?").arg(word).arg(meant));
}

Result<float> numberIn(std::string_view word) {
    if (const auto number = parseJavaNumber(word)) {
        return static_cast<float>(std::clamp(*number, -1000.0, 1000.0));
    }
    return fail(Message::tr("“%1” is not a number with a decimal point").arg(word));
}

class MaterialReader {
public:
    explicit MaterialReader(std::vector<Problem>* idleLines) : idleLines_(idleLines) {}

    Result<> read(const Words& words, int line) {
        const std::string_view text = words.text();
        if (text.starts_with('[') && text.ends_with(']')) {
            DIORAMA_TRY(index,
                        indexAmong(trimmed(text.substr(1, text.size() - 2)), {"Texture", "RenderStates", "Combiners"}));
            part_ = static_cast<Part>(index);
            return {};
        }
        if (part_ == Part::Combiners) {
            return readStage(words, line);
        }
        const std::size_t equals = text.find('=');
        if (!part_ || equals == std::string_view::npos) {
            return fail(Message::tr("expected a section such as [Texture], or “name = value” in one"));
        }
        const std::string_view name = Words(text.substr(0, equals)).text();
        const std::string_view value = Words(text.substr(equals + 1)).text();
        return part_ == Part::Texture ? readTexture({lowerCase(name), line}, value) : readState(name, value, line);
    }

    /// Sections come in any order, so slots are looked up last.
    Result<Material> finish() {
        if (!part_) {
            return fail(Message::tr("the file is empty"));
        }
        for (std::size_t index = 0; index < uses_.size(); ++index) {
            const std::optional<std::size_t> slot = find(slots_, uses_[index].name);
            if (!slot) {
                return fail(Message::tr("no texture is called “%1”").arg(uses_[index].name), {}, uses_[index].line);
            }
            material_.stages[index].texture = *slot;
        }
        for (const Mention& slot : slots_) {
            if (!find(uses_, slot.name)) {
                warn("unknown-key",
                     Message::tr("no combiner uses the texture “%1”, so it does not show").arg(slot.name), slot.line);
            }
        }
        return material_;
    }

private:
    enum class Part : std::uint8_t { Texture, RenderStates, Combiners };

    /// A name in lower case, and the line that has it.
    struct Mention {
        std::string name;
        int line = 0;
    };

    static std::optional<std::size_t> find(const std::vector<Mention>& mentions, std::string_view name) {
        for (std::size_t index = 0; index < mentions.size(); ++index) {
            if (mentions[index].name == name) {
                return index;
            }
        }
        return std::nullopt;
    }

    void warn(const char* code, Message message, int line) {
        if (idleLines_ != nullptr) {
            idleLines_->push_back({Problem::Severity::Warning, code, std::move(message), noCell, noEntity, line});
        }
    }

    Result<> readTexture(Mention slot, std::string_view value) {
        if (slots_.size() == mostTextures || find(slots_, slot.name)) {
            return fail(Message::tr("a material has up to %1 textures, each with its own name").arg(mostTextures));
        }
        slots_.push_back(std::move(slot));
        material_.textures.push_back(asPath(value));
        return {};
    }

    Result<> readState(std::string_view name, std::string_view value, int line) {
        // Fog and Unlit do nothing: the original's own materials say Unlit, and it lights them.
        DIORAMA_TRY(state, indexAmong(name, {"R", "G", "B", "A", "AlphaTestValue", "DepthWrite", "DepthTest",
                                             "AlphaBlend", "AlphaTest", "Fog", "Unlit"}));
        DIORAMA_TRY(number, numberIn(value));
        glm::vec4& colour = material_.colour;
        const std::array amounts{&colour.r, &colour.g, &colour.b, &colour.a, &material_.alphaThreshold};
        const std::array switches{&material_.writesDepth, &material_.testsDepth, &material_.blends,
                                  &material_.testsAlpha};
        if (state < amounts.size()) {
            *amounts[state] = number;
        } else if (state - amounts.size() < switches.size()) {
            *switches[state - amounts.size()] = number > 0;
        }
        if (const std::optional<std::size_t> earlier = find(states_, lowerCase(name))) {
            warn("duplicate",
                 Message::tr("“%1” is set again on line %2, so this line does nothing").arg(name).arg(line),
                 states_[*earlier].line);
            states_[*earlier].line = line;
        } else {
            states_.push_back({lowerCase(name), line});
        }
        return {};
    }

    Result<> readStage(const Words& words, int line) {
        DIORAMA_TRY(operation, indexAmong(words[0], {"Sample", "Multiply", "Interpolate", "MultiplyColor"}));
        Material::Stage stage{static_cast<Material::Stage::Operation>(operation)};
        const bool interpolates = stage.operation == Material::Stage::Operation::Interpolate;
        const std::size_t used = interpolates ? 3 : 2;
        if (words.size() < used) {
            return fail(Message::tr("a field is missing after “%1”").arg(words.list.back()));
        }
        if (words.size() > used) {
            warn("unknown-key", surplusWords(words, used), line);
        }
        if (material_.stages.size() == mostStages) {
            return fail(Message::tr("a material has up to %1 combiners").arg(mostStages));
        }
        if (interpolates) {
            DIORAMA_TRY(share, numberIn(words[2]));
            stage.share = share;
        }
        material_.stages.push_back(stage);
        uses_.push_back({lowerCase(words[1]), line});
        return {};
    }

    std::vector<Problem>* idleLines_;
    Material material_;
    std::optional<Part> part_;
    std::vector<Mention> slots_;
    std::vector<Mention> states_;
    /// The slot of each stage.
    std::vector<Mention> uses_;
};

} // namespace

Result<Material> Material::parse(std::string_view text, std::vector<Problem>* idleLines) {
    DIORAMA_CHECK(requirePlainText(text));
    MaterialReader reader(idleLines);
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        const Words words(line);
        if (const Result<> read = words.size() > 0 ? reader.read(words, number) : Result<>(); !read) {
            return fail(read.error().cause, {}, number);
        }
    }
    return reader.finish();
}

Material Material::of(std::string texture) {
    return {{std::move(texture)}, {Stage()}};
}

Result<Material> loadMaterial(std::string_view name, Assets& assets, std::vector<Problem>* idleLines) {
    const std::string lower = lowerCase(name);
    if (lower.ends_with(".tex") || lower.ends_with(".png")) {
        return Material::of(findTexture(name, "textures/tank", assets));
    }
    const std::string path = "materials/" + std::string(name);
    DIORAMA_TRY(text, assets.bytes(path));
    return inFile(path, Material::parse(*text, idleLines));
}

std::string findTexture(std::string_view name, std::string_view stockFolder, Assets& assets) {
    const std::string own = "textures/" + std::string(name);
    const std::string stock = std::string(stockFolder) + "/" + std::string(name);
    return !assets.exists(own) && assets.exists(stock) ? stock : own;
}

std::string textureOfTag(const Properties& settings, std::string_view tag, Assets& assets) {
    const PropertySpec& spec = *findTag(tag);
    const std::string path = findTexture(spec.in(settings).text(), spec.folder, assets);
    return assets.exists(path) ? path : spec.folder + "/" + spec.fallback.text();
}

} // namespace diorama::tank
