#include "engine/kinds/tank/text/Material.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {
namespace {

constexpr std::size_t mostTextures = 4;
constexpr std::size_t mostStages = 8;

auto unknown(std::string_view word) {
    return fail(Message::tr("“%1” is not known in a material").arg(word));
}

Result<float> numberIn(std::string_view word) {
    if (const auto number = parseJavaNumber(word)) {
        return static_cast<float>(std::clamp(*number, -1000.0, 1000.0));
    }
    return fail(Message::tr("“%1” is not a number with a decimal point").arg(word));
}

class MaterialReader {
public:
    Result<> read(const Words& words, int line) {
        const std::string_view text = words.text();
        if (text.starts_with('[') && text.ends_with(']')) {
            section_ = lowerCase(trimmed(text.substr(1, text.size() - 2)));
            const bool known = section_ == "texture" || section_ == "renderstates" || section_ == "combiners";
            return known ? Result<>() : unknown(text);
        }
        if (section_ == "combiners") {
            return readStage(words, line);
        }
        const std::size_t equals = text.find('=');
        if (section_.empty() || equals == std::string_view::npos) {
            return fail(Message::tr("expected a section such as [Texture], or “name = value” in one"));
        }
        const std::string_view name = Words(text.substr(0, equals)).text();
        const std::string_view value = Words(text.substr(equals + 1)).text();
        return section_ == "texture" ? readTexture(lowerCase(name), value) : readState(name, value);
    }

    /// Sections come in any order, so slots are looked up last.
    Result<Material> finish() {
        if (section_.empty()) {
            return fail(Message::tr("the file is empty"));
        }
        for (std::size_t index = 0; index < uses_.size(); ++index) {
            const auto slot = std::find(slots_.begin(), slots_.end(), uses_[index].slot);
            if (slot == slots_.end()) {
                return fail(Message::tr("no texture is called “%1”").arg(uses_[index].slot), {}, uses_[index].line);
            }
            material_.stages[index].texture = static_cast<std::size_t>(slot - slots_.begin());
        }
        return material_;
    }

private:
    struct Use {
        std::string slot;
        int line = 0;
    };

    Result<> readTexture(const std::string& slot, std::string_view value) {
        if (slots_.size() == mostTextures || std::find(slots_.begin(), slots_.end(), slot) != slots_.end()) {
            return fail(Message::tr("a material has up to %1 textures, each with its own name").arg(mostTextures));
        }
        slots_.push_back(slot);
        material_.textures.push_back(asPath(value));
        return {};
    }

    Result<> readState(std::string_view name, std::string_view value) {
        const std::string key = lowerCase(name);
        DIORAMA_TRY(number, numberIn(value));
        bool unused = false; // The original's own materials say Unlit, and it lights them.
        const std::array<std::pair<std::string_view, bool*>, 6> switches{{{"depthwrite", &material_.writesDepth},
                                                                          {"depthtest", &material_.testsDepth},
                                                                          {"alphablend", &material_.blends},
                                                                          {"alphatest", &material_.testsAlpha},
                                                                          {"fog", &unused},
                                                                          {"unlit", &unused}}};
        const auto found = std::find_if(switches.begin(), switches.end(), [&](auto& one) { return one.first == key; });
        const std::size_t channel = key.size() == 1 ? std::string_view("rgba").find(key) : std::string_view::npos;
        if (found != switches.end()) {
            *found->second = number > 0;
        } else if (channel != std::string_view::npos) {
            material_.colour[static_cast<int>(channel)] = number;
        } else if (key == "alphatestvalue") {
            material_.alphaThreshold = number;
        } else {
            return unknown(name);
        }
        return {};
    }

    Result<> readStage(const Words& words, int line) {
        constexpr std::array<std::string_view, 4> names{"sample", "multiply", "interpolate", "multiplycolor"};
        const auto* name = std::find(names.data(), names.data() + names.size(), lowerCase(words[0]));
        if (name == names.data() + names.size()) {
            return unknown(words[0]);
        }
        Material::Stage stage{static_cast<Material::Stage::Operation>(name - names.data())};
        const bool interpolates = stage.operation == Material::Stage::Operation::Interpolate;
        if (words.size() < (interpolates ? 3U : 2U)) {
            return fail(Message::tr("a field is missing after “%1”").arg(words.list.back()));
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

    Material material_;
    std::string section_;
    std::vector<std::string> slots_;
    std::vector<Use> uses_;
};

} // namespace

Result<Material> Material::parse(std::string_view text) {
    DIORAMA_CHECK(requirePlainText(text));
    MaterialReader reader;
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

Result<Material> loadMaterial(std::string_view name, Assets& assets) {
    const std::string lower = lowerCase(name);
    if (lower.ends_with(".tex") || lower.ends_with(".png")) {
        return Material::of(findTexture(name, "textures/tank", assets));
    }
    const std::string path = "materials/" + std::string(name);
    DIORAMA_TRY(text, assets.bytes(path));
    return inFile(path, Material::parse(*text));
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
