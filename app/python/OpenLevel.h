#pragma once

#include "engine/kinds/KindEditor.h"
#include "io/files/Files.h"
#include "io/project/AssetStore.h"

namespace diorama::python {

/// A level that a script holds, with its project's assets. Each change is checked against the schema first, and is made
/// whole or not at all. A copy is cheap, and is what another thread works on.
class OpenLevel {
public:
    /// `place` is the level's file or its project; with none, the stock assets serve.
    OpenLevel(Level level, const Path& place);
    static Result<OpenLevel> create(const std::string& kind, const Properties& options, const Path& place);

    const Level& level() const { return level_; }
    const std::shared_ptr<AssetStore>& assets() const { return assets_; }
    const Schema& schema() const { return *schema_; }

    /// In the numbers that a designer sees, which may be negative.
    Result<std::vector<std::int16_t>> layer(const std::string& key) const;
    Result<> setLayer(const std::string& key, std::span<const std::int16_t> cells);
    /// The number of a texture, a choice or a flag. A texture that is new to the layer gets one.
    Result<int> valueFor(const std::string& key, const std::string& name);

    Result<Entity> entity(const std::string& id) const;
    /// A null property is removed. Returns the id, which is new if the entity has none.
    Result<EntityId> put(Entity entity, const Properties& changes);
    void erase(EntityId id);
    Result<> set(const std::string& key, const Value& value);
    /// One of the Level menu's commands.
    Result<> run(const std::string& command, const Properties& options);

    /// Gives the project its own copies of the stock assets that the level needs, and returns their paths.
    Result<Value::List> addStock();

private:
    Result<const LayerSpec*> layerSpec(const std::string& key) const;
    void adopt(Level changed);

    Level level_;
    Path place_;
    std::shared_ptr<AssetStore> assets_;
    std::shared_ptr<const Schema> schema_;
};

/// Refuses a key that none of `specs` has, and a value that its own does not accept. Null fits any.
Result<> checkValues(std::span<const PropertySpec> specs, const Properties& values);
/// Errors of the module are English, as Python's own are.
tl::unexpected<Error> refuse(std::string cause);

} // namespace diorama::python
