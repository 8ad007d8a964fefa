#pragma once

#include "engine/edit/Document.h"
#include "engine/world/Schema.h"
#include "io/files/Files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace diorama {

/// What a script says of itself.
struct ScriptForm {
    std::string about;
    std::vector<PropertySpec> options;
};

/// One job for a script, in a Python of its own. The script sees copies, and so cannot harm what is open.
class ScriptProcess : public QProcess {
public:
    /// `project` may be empty.
    ScriptProcess(const Path& script, const Path& project);
    ~ScriptProcess() override;

    Result<> askForForm();
    Result<ScriptForm> form() const;

    /// `file` is where the level is saved, if it is.
    Result<> runOn(const Level& level, const Selection& selection, const Path& file, const Properties& options);
    /// The level that the script left, with the ids that its things have in `given`.
    Result<Level> changed(const Level& given) const;

private:
    Result<> begin();
    Path pathOf(std::string_view name) const;

    QTemporaryDir folder_;
    Properties job_;
};

} // namespace diorama
