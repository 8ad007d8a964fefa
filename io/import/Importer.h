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
    /// For a Tiled map. With none, that of the last import by this name is used. What it leaves open is guessed.
    std::optional<TiledMapping> mapping = {};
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
    /// `choices` has a safe name and every option.
    virtual Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const = 0;
};

/// What a file can be imported as.
struct ImportType {
    /// As in `diorama import --as`.
    std::string id;
    Message label;
    /// In lower case, with their dots.
    std::vector<std::string> endings;
    std::vector<PropertySpec> options;
    std::function<Result<std::shared_ptr<Importer>>(const Path&, Progress&)> open;
    /// For a plain ".json", whose name says nothing: whether one that starts so is of this type. Null takes none.
    bool (*takesJson)(std::string_view start) = nullptr;
    /// Whether its plans have a `mapping` for the designer to look over.
    bool hasMapping = false;
};

ImportType textureImport();
ImportType spriteImport();
ImportType paletteImport();
ImportType modelImport();
ImportType soundImport();
ImportType levelImport();

} // namespace diorama
