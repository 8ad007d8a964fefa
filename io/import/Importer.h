#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Schema.h"
#include "io/import/ImportPlan.h"

namespace diorama {

/// What a designer has chosen for one import.
struct ImportChoices {
    Path project;
    /// For what is made; the source's own name if empty.
    std::string name = {};
    bool overwrite = false;
    /// For the options of its `ImportType`.
    Properties options = {};
    /// For a map. With none, that of the last import by this name is used. What it leaves open is guessed.
    std::optional<TiledMapping> mapping = {};
    /// Whether the source stays where it is, and so is worth remembering.
    bool isLasting = true;
};

/// A source file that has been read, and can be planned for again and again, on any thread.
class Importer {
public:
    Importer() = default;
    Importer(const Importer&) = delete;
    Importer& operator=(const Importer&) = delete;
    virtual ~Importer() = default;

    /// For `diorama info`.
    virtual Properties facts() const = 0;
    /// What the file is called, if its own name does not say.
    virtual std::string name() const { return {}; }
    /// About what the source has and no plan can use. Whatever a plan leaves out besides, it names itself.
    virtual std::vector<Message> warnings() const { return {}; }
    /// `choices` has a safe name and every option.
    virtual Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const = 0;
};

/// How well a file suits a type of import. `Usual` is what its ending is worth.
enum class Fit : std::uint8_t { No, Possible, Usual, Likely };

/// What a file can be imported as.
struct ImportType {
    /// As in `diorama import --as`.
    std::string id;
    Message label;
    /// In lower case, with their dots.
    std::vector<std::string> endings;
    std::vector<PropertySpec> options;
    std::function<Result<std::shared_ptr<Importer>>(const Path&, Progress&)> open;
    /// Judges a file by how it starts. Null goes by `endings` alone.
    Fit (*fits)(std::string_view start, std::string_view ending) = nullptr;
    /// Options whose default is a guess from the source, and which not every source has. They are absent until they
    /// are chosen, and `ImportPlan::fields` has those that apply.
    std::vector<PropertySpec> sourceOptions = {};
};

const std::vector<ImportType>& allImportTypes();
/// Null if there is none.
const ImportType* findImportType(std::string_view id);

ImportType textureImport();
ImportType spriteImport();
ImportType paletteImport();
ImportType modelImport();
ImportType soundImport();
ImportType levelImport();

/// Whether a level that is text has no line that means anything. Any text can be read as one, and many programs use
/// the same ending.
bool isBlankText(const Level& level);

} // namespace diorama
