#pragma once

#include "io/import/Importer.h"

#include <algorithm>
#include <span>

namespace diorama {

struct ModelSource;
struct TextureSource;

/// One way in which a kind of world can take a picture or a model: a choice under "For".
template <class Source>
struct ImportUse {
    Choice choice;
    Result<> (*plan)(const Source&, ImportPlan&, const ImportChoices&);
    bool isDefault = false;
    /// Words in a file's name that suggest it, with spaces between them.
    std::string_view hints = {};
};

/// What to do with a file of this ending, which cannot be imported by itself.
struct ImportAdvice {
    std::string ending;
    Message advice;
};

/// What one kind of world adds to importing.
struct KindImports {
    /// The first makes its levels, and has its id.
    std::vector<ImportType> types = {};
    std::vector<ImportUse<TextureSource>> textureUses = {};
    std::vector<ImportUse<ModelSource>> modelUses = {};
    std::vector<ImportAdvice> advice = {};
    bool showsSprites = false;
};

std::span<const KindImports> allKindImports();

/// The uses that all kinds have for one type of source.
template <class Source>
class ImportUses {
public:
    explicit ImportUses(std::vector<ImportUse<Source>> KindImports::* list) {
        for (const KindImports& kind : allKindImports()) {
            for (const ImportUse<Source>& use : kind.*list) {
                uses_.insert(use.isDefault ? uses_.begin() : uses_.end(), use);
            }
        }
    }

    PropertySpec option(std::string key) const {
        std::vector<Choice> choices;
        choices.reserve(uses_.size());
        for (const ImportUse<Source>& use : uses_) {
            choices.push_back(use.choice);
        }
        return PropertySpec::choice(std::move(key), Message::tr("For"), std::move(choices));
    }

    /// The one that a value of that option names, or else the default.
    const ImportUse<Source>& operator[](const Value& chosen) const {
        const auto found = std::ranges::find_if(uses_, [&](const auto& use) { return chosen == use.choice.key; });
        return found != uses_.end() ? *found : uses_.front();
    }

private:
    std::vector<ImportUse<Source>> uses_;
};

/// For a file that only a map or a model can bring in.
inline Message onlyAPart() {
    return Message::tr("it is only a part; import the map or the model that uses it");
}

} // namespace diorama
