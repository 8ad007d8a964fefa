#pragma once

#include "io/import/Import.h"
#include "tests/support/Support.h"

namespace diorama::test {

/// A project with a few definitions of its own and no stock art, and a folder of sources beside it.
class Workshop {
public:
    Workshop();

    Path project() const { return folder_ / "game"; }
    Path source(std::string_view name) const { return folder_ / "sources" / toPath(name); }
    Path put(std::string_view name, std::string_view bytes) const;
    Path put(std::string_view name, const Image& image) const;

    /// As the likeliest type unless `as` names one. Its pictures last as long as the workshop.
    Result<ImportPlan> plan(const Path& file, std::string_view as = {}, ImportChoices choices = {});
    /// Plans and writes.
    ImportPlan import(const Path& file, std::string_view as = {}, ImportChoices choices = {});
    Level importLevel(const Path& file, ImportChoices choices = {});

    std::string read(std::string_view path) const;
    Image image(std::string_view path) const;
    Value data(std::string_view path) const;
    /// Every file of the project, with its bytes.
    std::map<std::string, std::string> snapshot() const;

private:
    TemporaryFolder folder_;
    std::vector<Import> imports_;
};

ImportChoices withOptions(Properties options);
bool warnsOf(const ImportPlan& plan, std::string_view text);
std::vector<Entity> entitiesOf(const Level& level, std::string_view type);
std::size_t countFilled(const Layer& layer);

} // namespace diorama::test
