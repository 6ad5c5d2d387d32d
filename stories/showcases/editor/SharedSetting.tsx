interface SharedSettingProps<T> {
  label: string
  options: readonly T[]
  /** One for each selected thing. */
  values: (T | undefined)[]
  onChange: (value: T) => void
}

/** A menu for a setting of all that is selected. It says "mixed" where they differ. */
export function SharedSetting<T extends string>({ label, options, values, onChange }: SharedSettingProps<T>) {
  const shared = new Set(values).size === 1 ? values[0] : undefined
  return (
    <label>
      {label}
      <select disabled={!values.length} value={shared ?? ''} onChange={({ target }) => onChange(target.value as T)}>
        {!shared && (
          <option value="" disabled>
            {values.length ? 'mixed' : 'none'}
          </option>
        )}
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  )
}
