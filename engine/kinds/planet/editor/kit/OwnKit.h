#pragma once

#include "engine/kinds/KindEditor.h"
#include "engine/kinds/planet/assembly/Catalogue.h"

namespace diorama::planet {

/// The records in one list of all of a level's kits, "terrains" or "patterns". Its own come first.
Value::List recordsOf(const Level& level, Assets& assets, const char* list);

/// The manifest to which a planet's forms write, as it is being changed. Planets with the stock kit share one.
class OwnKit {
public:
    /// `assets` outlives it.
    static Result<OwnKit> open(const Level& level, Assets& assets);

    /// What the level will have once this is saved.
    Catalogue catalogue() const;
    /// Null if it has none with that key.
    Value find(const char* list, const std::string& key) const;
    /// Whether one of the level's other kits has a record with that key.
    bool isInherited(const char* list, const std::string& key) const;
    /// In place of one with its key.
    void put(const char* list, const Properties& record);
    void erase(const char* list, const std::string& key);
    /// Gives it a number that is free.
    Result<> addTerrain(Properties record);
    /// Other planets may still have its number, so that is the last to be given out again.
    void removeTerrain(const std::string& key);
    /// Makes it the level's kit.
    FileCommand::Changes save(Level& level, std::string swatch = {}) const;

private:
    OwnKit(Assets& assets, std::string path) : assets_(&assets), path_(std::move(path)) {}

    Assets* assets_;
    std::string path_;
    std::vector<std::string> others_;
    Properties manifest_;
};

} // namespace diorama::planet
